import { expect, test } from 'vitest';
import { make } from '../support/kubernetes.ts';
import { awx, claim, findings, volume } from '../support/operators.ts';
import { planOf } from '../support/plan.ts';

const inClass = (storageClassName: string, more = {}) => ({ storageClassName, ...more });
const MANY = { accessModes: ['ReadWriteMany'] };
const storageClass = (name: string, provisioner: string) =>
  make('storage.k8s.io/v1 StorageClass', name, { provisioner });
const manual = claim('data', inClass('manual'));
const sized = (storage: string) => volume('pv', inClass('manual', { capacity: { storage } }));
const astray = (storage: string) => [
  claim('astray', inClass('nfs', { resources: { requests: { storage } } })),
  manual,
  volume('first', inClass('manual')),
];
const HOST = { nfs: null, hostPath: { path: '/data' } };

test.each([
  ['a match', [manual, volume('pv', inClass('manual'))], []],
  ['a match in other units', [manual, sized('8192Mi')], []],
  ['8G for 8Gi', [manual, sized('8G')], ['volume-mismatch']],
  ['one of two that fits', [manual, sized('1Gi'), volume('big', inClass('manual'))], []],
  ['a missing mode', [claim('data', inClass('manual', MANY)), volume('pv', inClass('manual'))], ['volume-mismatch']],
  ['another class', [claim('data', inClass('nfs')), volume('pv', inClass('local-path'))], ['volume-mismatch']],
  [
    'another class, beside a claim that takes it',
    [claim('more', inClass('nfs')), manual, volume('pv', inClass('manual'))],
    [],
  ],
  ['another class, too small for the claim of that class', [...astray('2Gi'), sized('2Gi')], ['volume-mismatch']],
  ['another class, and left over', [...astray('8Gi'), sized('8Gi')], ['volume-mismatch']],
  ['another class, left over, and of another size', [...astray('1Gi'), sized('8Gi')], []],
  ['another class, kept in stock', [...astray('8Gi'), sized('8Gi'), volume('third', inClass('manual'))], []],
  [
    'a named volume of another class',
    [claim('data', inClass('a', { volumeName: 'pv' })), volume('pv', inClass('b'))],
    ['volume-mismatch'],
  ],
  [
    'a volume reserved for another app',
    [manual, volume('pv', inClass('b', { claimRef: { namespace: 'far', name: 'x' } }))],
    [],
  ],
  [
    "a database's volume that is too small",
    [awx('awx', { postgres_storage_class: 'manual' }), sized('2Gi')],
    ['volume-mismatch'],
  ],
  ['a loose hostPath', [volume('pv', HOST)], ['loose-host-path']],
  ['a hostPath on a known node', [volume('pv', { ...HOST, nodeAffinity: {} })], ['loose-host-path (note)']],
  ['ReadWriteMany from local-path', [claim('data', inClass('local-path', MANY))], ['unsupported-access-mode']],
  [
    "AWX's default mode from local-path",
    [awx('awx', { projects_persistence: true, projects_storage_class: 'local-path' })],
    ['unsupported-access-mode'],
  ],
  [
    'ReadWriteMany from a disk',
    [claim('data', inClass('fast', MANY)), storageClass('fast', 'ebs.csi.aws.com')],
    ['unsupported-access-mode'],
  ],
  [
    'the same as a raw device',
    [claim('data', inClass('fast', { ...MANY, volumeMode: 'Block' })), storageClass('fast', 'ebs.csi.aws.com')],
    [],
  ],
  [
    'a familiar name on a shared file system',
    [claim('data', inClass('gp3', MANY)), storageClass('gp3', 'efs.csi.aws.com')],
    [],
  ],
])('%s', async (_, objects, expected) => {
  expect(await findings(objects)).toEqual(expected);
});

test('of volumes that are alike, a claim is compared with the one that is named like it', async () => {
  const small = inClass('manual', { capacity: { storage: '2Gi' } });
  const { diagnostics } = await planOf([
    volume('awx-projects', small),
    volume('awx-postgres', small),
    claim('awx-projects-claim', inClass('nfs', { resources: { requests: { storage: '2Gi' } } })),
    awx('awx', { postgres_storage_class: 'manual' }),
  ]);
  expect(diagnostics.filter(({ code }) => code === 'volume-mismatch').map(({ message }) => message)).toEqual([
    expect.stringMatching(/database claim .* PersistentVolume.awx-postgres,/),
    expect.stringMatching(/awx-projects-claim .* PersistentVolume.awx-projects,/),
  ]);
});

test('classes are checked only against a list', async () => {
  const objects = [awx('awx', { postgres_storage_class: 'local-path' })];
  expect(await findings(objects)).toEqual([]);
  expect(await findings(objects, { storageClasses: ['standard'] })).toEqual(['unknown-storage-class']);
  expect(await findings(objects, { storageClasses: ['local-path'] })).toEqual([]);
  expect(await findings([...objects, volume('pv', inClass('local-path'))], { storageClasses: [] })).toEqual([]);
});

test('a static volume is never later than the resource whose claim needs it', async () => {
  const late = volume('pv', inClass('manual'), { annotations: { 'argocd.argoproj.io/sync-wave': '3' } });
  const { wave } = await planOf([awx('awx', { postgres_storage_class: 'manual' }), late]);
  expect(wave('PersistentVolume/pv')).toBeLessThanOrEqual(wave('AWX/awx'));
});
