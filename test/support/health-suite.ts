export const SCRIPT = `local status = obj.status or {}
if status.phase == "Running" then
  return { status = "Healthy", message = "Running in Łódź" }
elseif status.phase == "Failed" then
  local reason = status.reason or "no reason"
  return { status = "Degraded", message = reason }
end
return { status = "Progressing" }
`;

export const RUNNING = `apiVersion: example.com/v1
kind: Widget
status:
  phase: Running
`;

export const TESTS = `tests:
  - inputPath: testdata/running.yaml
    healthStatus:
      status: Healthy
      message: Running in Łódź
`;

/** The files of a suite that passes, with any of them replaced. */
export function suiteFiles({ script = SCRIPT, tests = TESTS, object = RUNNING, folder = '.' } = {}) {
  return {
    [`${folder}/health.lua`]: script,
    [`${folder}/health_test.yaml`]: tests,
    [`${folder}/testdata/running.yaml`]: object,
  };
}
