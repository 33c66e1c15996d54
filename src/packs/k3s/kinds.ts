import { BOOTSTRAP, CONTROL_PLANE } from '../cluster-api/kinds.ts';

export const K3S_CONTROL_PLANE = `${CONTROL_PLANE}/KThreesControlPlane`;
export const K3S_CONFIGS = `${BOOTSTRAP}/KThreesConfig*`;

export const DEFAULT_POD_CIDR = '10.42.0.0/16';
export const DEFAULT_SERVICE_CIDR = '10.43.0.0/16';
