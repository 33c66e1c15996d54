export const CERTIFICATE = 'cert-manager.io/Certificate';
export const ISSUER = 'cert-manager.io/Issuer';
export const CLUSTER_ISSUER = 'cert-manager.io/ClusterIssuer';
