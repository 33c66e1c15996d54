-- A failed attempt is retried, and the first ones fail as a matter of course while the cluster comes up.
local metadata = obj.metadata or {}
local status = obj.status or {}
local conditions = (status.v1beta2 or status).conditions

local function find(conditions, wanted)
  for _, found in ipairs(conditions or {}) do
    if found.type == wanted then return found end
  end
  return {}
end

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

if (metadata.annotations or {})["cluster.x-k8s.io/paused"]
  or find(conditions, "Paused").status == "True" then
  return report("Suspended", "Reconciliation is paused")
end
if (status.observedGeneration or 0) < (metadata.generation or 1) then
  return report("Progressing", "Waiting for the controller to see the latest spec")
end

local applied = find(status.conditions, "ResourcesApplied")
if not applied.status then
  return report("Healthy", "No cluster matches yet")
end
if applied.status == "True" then
  return report("Healthy", "The resources are applied")
end
if applied.reason == "WrongSecretType" then
  return report("Degraded", "Each Secret must have the type addons.cluster.x-k8s.io/resource-set")
end
return report("Progressing", "The resources are not applied yet", applied.message)
