import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compile } from '../../src/health/declared/compile.ts';
import { readDeclaration } from '../../src/health/declared/declaration.ts';
import { compileHealthScript } from '../../src/health/lua/evaluate.ts';
import { fuzzed } from '../support/fuzz.ts';

function checkOf(entry) {
  const script = compileHealthScript(compile(readDeclaration(entry, { locate: () => ({ file: 'wavesmith.yaml' }) })));
  return (status, more = {}) => script.run({ metadata: { generation: 2 }, ...more, status });
}

const ready = (status, more = {}) => ({ conditions: [{ type: 'Ready', status, ...more }] });

describe('the one-line check', () => {
  const check = checkOf({ current: 'Ready' });

  it.each([
    [null, 'Progressing', 'Waiting until Ready is True'],
    [ready('True'), 'Healthy', 'Ready is True'],
    [ready('False', { message: 'no disk' }), 'Progressing', 'Waiting until Ready is True: no disk'],
    [{ message: 'queued' }, 'Progressing', 'Waiting until Ready is True: queued'],
    [ready('True', { observedGeneration: 1 }), 'Progressing', 'Waiting until Ready is True'],
    [{ ...ready('True'), observedGeneration: 1 }, 'Progressing', 'Waiting for its controller to see the latest spec'],
    [{ ...ready('True'), observedGeneration: 'a-hash' }, 'Healthy', 'Ready is True'],
  ])('on %j', (input, status, message) => expect(check(input)).toMatchObject({ status, message }));
});

describe('a rule', () => {
  const size = (replicas) => ({ spec: { replicas } });
  const counted = { field: 'status.ready', equals: 'spec.replicas' };

  it.each([
    ['Ready=False', ready('False'), {}, true],
    ['Ready=False', ready('True'), {}, false],
    ['status.url', { url: 'http://a' }, {}, true],
    [{ phase: 'Up' }, { phase: 'Down' }, {}, false],
    [{ phase: ['Up', 'Idle'] }, { phase: 'Down' }, {}, false],
    [{ condition: 'Ready', status: false }, ready('False'), {}, true],
    [{ condition: 'Ready', status: 'Unknown' }, ready('False'), {}, false],
    [{ condition: 'Ready', reason: ['A', 'B'] }, ready('True', { reason: 'B' }), {}, true],
    [{ condition: 'Ready', reason: ['A', 'B'] }, ready('False', { reason: 'B' }), {}, false],
    [{ condition: 'Ready', phase: 'Up' }, ready('True'), {}, false],
    [{ phase: ['Up', 'Idle'] }, { phase: 'Idle' }, {}, true],
    [{ field: 'status.url' }, { url: 'http://a' }, {}, true],
    ...['', 0, false, [], {}].map((url) => [{ field: 'status.url' }, { url }, {}, false]),
    [{ field: 'status.ok', is: false }, { ok: false }, {}, true],
    [{ field: 'status.count', is: 3 }, { count: '3' }, {}, false],
    [{ field: 'status["a.b/c"].end', is: 1.5 }, { 'a.b/c': { end: 1.5 } }, {}, true],
    [counted, { ready: 3 }, size(3), true],
    [counted, { ready: 2 }, size(3), false],
    [counted, {}, size(0), true],
    [counted, {}, {}, false],
  ])('%j on %j %j holds: %s', (current, status, more, holds) => {
    expect(checkOf({ current })(status, more).status).toBe(holds ? 'Healthy' : 'Progressing');
  });
});

describe('a full declaration', () => {
  const check = checkOf({
    current: ['Ready', { phase: 'Up' }],
    failed: [{ phase: 'Failed' }, { field: 'status.error' }],
    inProgress: { field: 'status.retrying' },
    message: 'status.error',
  });

  it.each([
    [{ ...ready('True'), phase: 'Up' }, 'Healthy', 'Ready is True and status.phase is Up'],
    [ready('True'), 'Progressing', 'Waiting until status.phase is Up'],
    [{ ...ready('True'), phase: 'Up', error: 'no disk' }, 'Degraded', 'status.error is set: no disk'],
    [{ phase: 'Failed', retrying: true }, 'Progressing', 'status.retrying is set'],
    [{ phase: 'Failed', observedGeneration: 1 }, 'Progressing', 'Waiting for its controller to see the latest spec'],
  ])('on %j', (input, status, message) => expect(check(input)).toMatchObject({ status, message }));

  it('gives a status whatever the fields hold', () => {
    const any = fc.jsonValue({ maxDepth: 2 });
    const condition = fc.record({ type: fc.constant('Ready'), status: any, message: any, observedGeneration: any });
    const conditions = fc.oneof(any, fc.array(fc.oneof(any, condition), { maxLength: 3 }));
    const status = fc.oneof(any, fc.record({ conditions, phase: any, error: any, observedGeneration: any }));
    const survives = fc.property(status, any, (input, metadata) => {
      expect(check(input, { metadata }).status).toMatch(/^(Healthy|Progressing|Degraded)$/);
    });
    fc.assert(survives, fuzzed(200));
  });
});

it("keeps the user's text as text", () => {
  const examples = [['" or true or "'], ['\\'], [']]\n--'], ['\t1'], ['é\u2028😀']];
  const staysText = fc.property(fc.string({ unit: 'binary', minLength: 1 }), (text) => {
    const check = checkOf({ current: { condition: text, reason: text, phase: text } });
    const conditions = [{ type: text, status: 'True', reason: text }];
    const message = `${text} is True (${text}) and status.phase is ${text}`;
    expect(check({ conditions, phase: text })).toMatchObject({ status: 'Healthy', message });
    expect(check({ conditions, phase: `${text}.` }).status).toBe('Progressing');
  });
  fc.assert(staysText, { ...fuzzed(60), examples });
});
