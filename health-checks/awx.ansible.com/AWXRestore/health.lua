-- Running is True both busy and idle, so its reason decides. The cause of a failure is only in the operator's log.
local status = obj.status or {}

local function condition(name)
  for _, found in ipairs(status.conditions or {}) do
    if found.type == name then return found end
  end
  return {}
end

if status.restoreComplete == true then
  return { status = "Healthy", message = "The backup is restored" }
end

local running = condition("Running")
local failed = condition("Failure").status == "True"
if running.status == "True" and running.reason == "Running" then
  local message = failed and "Retrying after a failed run; see the operator's log" or "The operator's playbook is running"
  return { status = "Progressing", message = message }
end
if failed then
  return { status = "Degraded", message = "The operator's playbook failed; see the log of its awx-manager container" }
end
return { status = "Progressing", message = "Waiting for the AWX operator; if this lasts, check that it watches this namespace" }
