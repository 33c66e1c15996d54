-- v1beta2 has no Failed phase: a provider's final error shows only in the deprecated fields.
local metadata = obj.metadata or {}
local status = obj.status or {}
local conditions = (status.v1beta2 or status).conditions
local old = (status.deprecated or {}).v1beta1 or status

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
if status.observedGeneration and status.observedGeneration < (metadata.generation or 0) then
  return report("Progressing", "Waiting for the controller to see the latest spec")
end
if old.failureReason or old.failureMessage or status.phase == "Failed" then
  return report("Degraded", "The machine has failed", old.failureMessage or old.failureReason)
end

local ready = find(status.conditions, "Ready")
if status.phase == "Running" and ready.status == "True" then
  return report("Healthy", "The machine is running")
end
return report("Progressing", "The machine is " .. (status.phase or "Pending") .. " and not ready", ready.message)
