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
if condition("Unmanaged").status == "True" then
  return report("Healthy", "Left alone, as the annotation strimzi.io/managed asks")
end
local ready, problem = condition("Ready"), condition("NotReady")
if ready.status == "True" then
  return report("Healthy", "Kafka has it as specified")
end
if ready.status == "False" or problem.status == "True" then
  return report("Degraded", "See the entity operator's log", ready.message or problem.message)
end
return report("Progressing", "Waiting for the entity operator; if this lasts, check the label strimzi.io/cluster")
