import { CONTROL_PLANE } from '../cluster-api/kinds.ts';

export const K3S_CONTROL_PLANE = `${CONTROL_PLANE}/KThreesControlPlane`;
