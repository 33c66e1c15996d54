-- Ready means that the address pools exist. It says nothing of any VM.
local metadata = obj.metadata or {}
local status = obj.status or {}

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

local ready = find(status.conditions, "Ready")
if (metadata.annotations or {})["cluster.x-k8s.io/paused"]
  or find(status.conditions, "Paused").status == "True" then
  return report("Suspended", "Reconciliation is paused")
end
if ready.observedGeneration and ready.observedGeneration < (metadata.generation or 0) then
  return report("Progressing", "Waiting for the controller to see the latest spec")
end
for _, found in ipairs(status.conditions or {}) do
  if found.status == "False" and (found.reason == "CredentialsNotFound" or found.reason == "ProxmoxUnreachable") then
    return report("Degraded", "Proxmox cannot be reached; check the credentials Secret", found.message)
  end
end
-- v1alpha1 has status.ready instead.
if ((status.initialization or {}).provisioned and ready.status == "True") or status.ready then
  return report("Healthy", "The address pools are ready")
end
return report("Progressing", "Waiting for the Proxmox provider, which acts once a Cluster owns this", ready.message)
