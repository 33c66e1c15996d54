-- Never Degraded: the counts cannot tell a broken machine from one that is still joining.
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

local healthy, expected = status.currentHealthy or 0, status.expectedMachines or 0
local counts = healthy .. " of " .. expected .. " machines are healthy"
if healthy >= expected then
  return report("Healthy", counts)
end
return report("Progressing", counts, find(status.conditions, "RemediationAllowed").message)
