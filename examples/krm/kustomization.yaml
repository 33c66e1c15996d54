# kustomize build --enable-alpha-plugins --enable-exec examples/krm
namespace: shop
resources:
  - app.yaml
transformers:
  - waves.yaml
