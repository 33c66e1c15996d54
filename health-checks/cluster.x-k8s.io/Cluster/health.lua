-- Workers do not count. They are in a later wave, and a broken group must not hold back the sync that repairs it.
-- Nor does the phase: a cluster is Provisioned before its first machine exists.
local metadata = obj.metadata or {}
local status = obj.status or {}
local spec = obj.spec or {}
local conditions = (status.v1beta2 or status).conditions
-- Every version up to v1beta1 has the old shape. These compare as text: v1alpha3 < v1beta1 < v1beta2.
local version = obj.apiVersion or ""
local isOld = version >= "cluster.x-k8s.io/v1alpha" and version <= "cluster.x-k8s.io/v1beta1"
local old = isOld and status or (status.deprecated or {}).v1beta1 or {}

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

if spec.paused or (metadata.annotations or {})["cluster.x-k8s.io/paused"]
  or find(conditions, "Paused").status == "True" then
  return report("Suspended", "Reconciliation is paused")
end
if status.observedGeneration and status.observedGeneration < (metadata.generation or 0) then
  return report("Progressing", "Waiting for the controller to see the latest spec")
end

local ready = find(old.conditions, "Ready")
if isOld and (status.failureReason or status.failureMessage or status.phase == "Failed") then
  return report("Degraded", "The cluster has failed", status.failureMessage or status.failureReason)
end
if ready.status == "False" and ready.severity == "Error" then
  return report("Degraded", "The cluster has failed", ready.message or ready.reason)
end
if isOld and ready.status ~= "True" then
  return report("Progressing", "Waiting for Ready", ready.message or ready.reason)
end

local needed = { "InfrastructureReady", "ControlPlaneInitialized", "ControlPlaneAvailable", "RemoteConnectionProbe" }
local waiting
for _, name in ipairs(isOld and {} or needed) do
  local found = find(conditions, name)
  if found.status ~= "True" and found.reason == "ObjectDeleted" then
    return report("Degraded", "A part of the cluster was deleted", found.message)
  end
  if found.status ~= "True" and not waiting then
    waiting = report("Progressing", "Waiting for " .. name, found.message or found.reason)
  end
end
return waiting or report("Healthy", "The infrastructure and the control plane are ready")
