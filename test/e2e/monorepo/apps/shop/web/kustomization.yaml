resources: [../../../base/web]
namePrefix: shop-
