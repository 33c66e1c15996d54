import type { CodeTable } from '../entry.ts';

export const operatorsCodes = {
  'unusable-values': {
    severity: 'error',
    fatal: true,
    summary: "A bundle's values contradict each other, or leave out one that another needs.",
    fix: 'see the page of that bundle under docs/',
  },
  'unused-value': {
    severity: 'warning',
    summary: "A bundle's value, or a field of an AWX, has no effect given the others.",
    fix: 'remove the value, or set the one that it depends on',
  },
  'needless-takeover': {
    severity: 'note',
    summary: 'The platform is taken over, but only Camel K 1.10 to 2.4 create one when they start.',
    fix: 'use "ownership: shared", which reports a mistyped field instead of dropping it',
  },
  'missing-operator-group': {
    severity: 'warning',
    summary:
      'A Subscription has no OperatorGroup in its namespace. Unless the cluster has one there, OLM installs nothing and reports nothing.',
    fix: 'add one OperatorGroup to that namespace, or subscribe in "operators" or "openshift-operators"',
  },
  'multiple-operator-groups': {
    severity: 'error',
    summary:
      'A namespace has more than one OperatorGroup, so OLM installs nothing there. It is a warning where the other is one that usually comes with the cluster.',
    fix: 'keep exactly one OperatorGroup in a namespace',
  },
  'empty-target-namespaces': {
    severity: 'warning',
    summary: 'An OperatorGroup has `targetNamespaces: []`, which OLM removes, so Argo CD always sees a difference.',
    fix: 'remove the field: the group still covers all namespaces',
  },
  'unsupported-install-mode': {
    severity: 'error',
    summary:
      'The operator does not support the set of namespaces that OLM would have it watch, so its install fails. It is a warning where no OperatorGroup in the app gives that set.',
    fix: "change the OperatorGroup's targetNamespaces",
  },
  'manual-approval': {
    severity: 'warning',
    summary: 'With manual approval even the first install waits for a person, and every later wave waits with it.',
    fix: 'approve the InstallPlan during the first sync, or use Automatic',
  },
  'unreachable-catalog': {
    severity: 'warning',
    summary:
      'A package is to come from a catalog that OLM will not consult: one in another namespace, or one that is turned off.',
    fix: "put the CatalogSource in the Subscription's namespace, or in OLM's global one",
  },
  'ungated-operator': {
    severity: 'warning',
    summary:
      '`gates` is on, but a Subscription gets no gate, because its namespace or package is not known or is not a valid name.',
    fix: 'give the Subscription a namespace and a package',
  },
  'forced-recreation': {
    severity: 'warning',
    summary: 'A Subscription or an AWX has Force=true. Neither comes back intact once it is deleted.',
    fix: 'remove Force=true',
  },
  'unwatched-namespace': {
    severity: 'warning',
    summary:
      'A resource is in a namespace that the operator in this app does not watch. It will be accepted, and nothing will happen.',
    fix: "move it to the operator's namespace, or widen what the operator watches",
  },
  'unsupported-by-operator': {
    severity: 'error',
    summary:
      "A kind or field does not exist in the operator's version. It is an error where you stated that version, and a warning where it was inferred.",
    fix: 'upgrade the operator together with its CRDs, or do without the field',
  },
  'stale-operator-crds': {
    severity: 'warning',
    summary:
      'The app installs the AWX operator without its CRDs, or with older ones. The API server then drops fields that the operator relies on.',
    fix: "render the CRDs of the operator's own release; with Helm, pass --include-crds",
  },
  'generated-object': {
    severity: 'warning',
    summary: 'The app holds an object that an operator also generates. Each will keep undoing the other.',
    fix: 'remove or rename it, and configure it through the resource that it is made from',
  },
  'contested-replicas': {
    severity: 'warning',
    summary: 'An autoscaler and the AWX operator both set the replicas of one Deployment.',
    fix: 'tell the operator to leave the replicas alone',
  },
  'missing-platform': {
    severity: 'warning',
    summary: 'Camel K 2.5 to 2.10 build nothing without an IntegrationPlatform, and do not create one when they start.',
    fix: "add an IntegrationPlatform in the operator's namespace",
  },
  'misnamed-platform': {
    severity: 'warning',
    summary:
      'Camel K 1.10 to 2.4 create a platform named after the operator id, which then competes with one of another name.',
    fix: 'name the platform after the operator id',
  },
  'deprecated-platform': {
    severity: 'note',
    summary: 'From Camel K 2.11 the operator reads its settings from its environment.',
    fix: 'move the settings to the ConfigMap "camel-k-operator-configmap-configuration"',
  },
  'missing-registry': {
    severity: 'warning',
    summary:
      'An IntegrationPlatform has no registry address, so it ends in the Error phase. Only S2I builds on OpenShift need none.',
    fix: "set spec.build.registry.address, or registry.address in the bundle's values",
  },
  'unknown-operator-id': {
    severity: 'warning',
    summary:
      'A Camel K resource is assigned to an operator id that no operator in the app has. Unless the cluster has that operator, nothing reconciles it.',
    fix: 'correct or remove the annotation camel.apache.org/operator.id',
  },
  'generated-secrets': {
    severity: 'warning',
    summary:
      'An AWX leaves its database password or its secret key to the operator. The database survives a reinstall; those Secrets may not, and a lost key cannot be recovered.',
    fix: 'supply both Secrets yourself',
  },
  'outside-secrets': {
    severity: 'note',
    summary:
      'An AWX names Secrets that nothing in the app supplies. If one is absent at the first sync, the operator generates its own without a word.',
    fix: 'create them before the first sync, or add an ExternalSecret or SealedSecret for each',
  },
  'incomplete-secret': {
    severity: 'warning',
    summary:
      'A Secret that an AWX uses lacks a key that the operator reads, or has the wrong host for a managed database.',
    fix: 'add the missing keys',
  },
  'unwritable-volume': {
    severity: 'warning',
    summary: 'A container of AWX that does not run as root will probably be refused by its volume.',
    fix: "give the directory to the container's user",
  },
  'stalling-restore': {
    severity: 'warning',
    summary: 'From awx-operator 2.9, an AWXRestore holds up every AWX in its namespace but the one that it restores.',
    fix: 'restore in a namespace of its own, and remove the AWXRestore when it is done',
  },
  'vanished-image': {
    severity: 'warning',
    summary: 'A Deployment uses the kube-rbac-proxy image on gcr.io, which has been removed from there.',
    fix: 'use quay.io/brancz/kube-rbac-proxy with the same tag',
  },
  'image-without-version': {
    severity: 'warning',
    summary: 'An image field of an AWX is set without its `_version` partner, so the operator does not use it.',
    fix: 'put the tag in the field of the same name that ends in _version',
  },
  'mirror-bypassed': {
    severity: 'warning',
    summary:
      "An AWX takes some images from a mirror, while others, often the operator's unseen defaults, come from public registries.",
    fix: 'point each at the mirror; the awx bundle does that with one "mirror" value',
  },
  'unknown-storage-class': {
    severity: 'warning',
    summary:
      "A claim asks for a class that is not in the app file's `storageClasses`, and that no StorageClass or volume in the app has.",
    fix: "omit the class to get the cluster's default, or add it to storageClasses",
  },
  'unsupported-access-mode': {
    severity: 'warning',
    summary:
      'A claim asks for ReadWriteMany from local or block storage, and would stay Pending. That mode is the default for the projects of an AWX.',
    fix: 'ask for ReadWriteOnce, or use a class with a shared file system',
  },
  'volume-mismatch': {
    severity: 'warning',
    summary: 'A static volume differs from the claim that it seems meant for, in class, access mode or size.',
    fix: 'make the class equal, and give the volume every mode and at least the size that the claim asks for',
  },
  'loose-host-path': {
    severity: 'warning',
    summary:
      'A hostPath volume is not tied to a node, to a claim, or to a directory that is sure to exist. It is a note if the node is fixed.',
    fix: 'add nodeAffinity, claimRef and "type: DirectoryOrCreate"',
  },
} as const satisfies CodeTable;
