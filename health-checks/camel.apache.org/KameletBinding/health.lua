-- The phase turns Ready before the pods are, and the Ready condition is False for the whole build. It takes both.
local status = obj.status or {}
local generation = (obj.metadata or {}).generation or 0

local function condition(name)
  for _, found in ipairs(status.conditions or {}) do
    if found.type == name then return found end
  end
  return {}
end

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Camel K operator to see the latest spec")
end
if not status.phase or status.phase == "" then
  return report("Progressing", "Waiting for the Camel K operator; if this lasts, check its namespace and operator id")
end

local ready = condition("Ready")
if status.phase == "Ready" and ready.status == "True" then
  return report("Healthy", "Running", ready.message)
end
if status.phase == "Error" then
  -- A slow start fails the readiness probe too.
  if ready.reason == "RuntimeNotReady" then
    return report("Progressing", "Waiting for the readiness probe", ready.message)
  end
  return report("Degraded", "Failed; see the pod's log and the IntegrationKit", ready.message or ready.reason)
end

local annotations = (obj.metadata or {}).annotations or {}
if status.phase == "Build Complete" and annotations["camel.apache.org/dont-run-after-build"] == "true" then
  return report("Healthy", "Built, and set not to run")
end
if status.phase == "Ready" then
  return report("Progressing", "Waiting for the pods", ready.message)
end
return report("Progressing", "Waiting for the Integration of the same name", status.phase)
