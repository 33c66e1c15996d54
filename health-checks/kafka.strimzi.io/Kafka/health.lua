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

if condition("ReconciliationPaused").status == "True" then
  return report("Suspended", "Paused by the annotation strimzi.io/pause-reconciliation")
end
if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for Strimzi to see the latest spec")
end
if condition("Ready").status == "True" then
  return report("Healthy", "The cluster is ready")
end

-- Pods that are slow to start end one pass with a timeout, and the next pass goes on.
local problem = condition("NotReady")
if problem.status == "True" and problem.reason ~= "Creating" and problem.reason ~= "TimeoutException" then
  return report("Degraded", "See the cluster operator's log", problem.message or problem.reason)
end
return report("Progressing", "Waiting for Strimzi to start the pods", problem.message)
