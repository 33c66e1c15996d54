-- The counts decide: status.ready and Available turn true with the first server.
local metadata = obj.metadata or {}
local status = obj.status or {}
local spec = obj.spec or {}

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
  or find(status.conditions, "Paused").status == "True" then
  return report("Suspended", "Reconciliation is paused")
end
if status.observedGeneration and status.observedGeneration < (metadata.generation or 0) then
  return report("Progressing", "Waiting for the controller to see the latest spec")
end
if status.failureReason or status.failureMessage then
  return report("Degraded", "The control plane has failed", status.failureMessage or status.failureReason)
end
for _, name in ipairs({ "CertificatesAvailable", "TokenAvailable" }) do
  local found = find(status.conditions, name)
  if found.status == "False" then return report("Degraded", name .. " is False", found.message) end
end

local wanted, ready = spec.replicas or 1, status.readyReplicas or 0
local settled = (status.replicas or 0) == wanted and (status.updatedReplicas or 0) == wanted
-- etcd reports errors while a member joins or leaves. Resized stays False until the last one is ready.
if settled and find(status.conditions, "Resized").status ~= "False" then
  for _, name in ipairs({ "EtcdClusterHealthyCondition", "ControlPlaneComponentsHealthy" }) do
    local found = find(status.conditions, name)
    if found.status == "False" and found.severity == "Error" then
      return report("Degraded", "The servers are unhealthy", found.message)
    end
  end
end

local counts = ready .. " of " .. wanted .. " servers are ready"
local summary = find(status.conditions, "Ready")
if settled and ready == wanted and summary.status == "True" then
  return report("Healthy", counts)
end
return report("Progressing", counts, summary.message)
