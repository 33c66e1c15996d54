import { beforeAll, describe, expect, test } from 'vitest';
import { toYamlStream } from '../../src/manifest/print.ts';
import { lacks } from '../support/needs.ts';
import { ARGO_CD, createApp, type Lab, NODE, ref, startLab } from './lab/index.ts';

const inWave = (wave: number, object) => ({
  ...object,
  metadata: { ...object.metadata, annotations: { 'argocd.argoproj.io/sync-wave': String(wave) } },
});

describe.skipIf(lacks(...ARGO_CD))('the check for an Application', () => {
  let lab: Lab;
  beforeAll(async () => {
    lab = await startLab();
    return lab.stop;
  });

  test('makes a parent wait for its child, and not for itself', async () => {
    const template = { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'web', image: 'web' }] } };
    const web = {
      ...ref('apps/v1', 'Deployment', 'web'),
      spec: { selector: { matchLabels: { app: 'web' } }, template },
    };
    const repo = lab.repo({ 'child/web.yaml': toYamlStream([web]) });
    const application = (name: string, more = {}) => ({
      ...ref('argoproj.io/v1alpha1', 'Application', name, 'argocd'),
      spec: {
        project: 'default',
        source: { repoURL: repo.url, targetRevision: 'main', path: name },
        destination: { server: 'https://kubernetes.default.svc', namespace: 'shop' },
        ...more,
      },
    });
    const parent = [
      ref('v1', 'Namespace', 'shop'),
      application('parent'),
      application('child', { syncPolicy: { automated: {} } }),
      inWave(1, ref('v1', 'ConfigMap', 'next')),
    ];
    repo.commit({ 'parent/apps.yaml': toYamlStream(parent) });

    const app = await createApp(lab, {
      name: 'parent',
      repo,
      path: 'parent',
      namespace: 'shop',
      plugin: null,
      roles: NODE,
    });
    expect(await app.sync()).toMatchObject({ phase: 'Succeeded' });
    const timeline = await app.timeline();
    expect(timeline.at('created', 'ConfigMap/next')).toBeGreaterThan(timeline.at('ready', 'Deployment/web'));
  });
});
