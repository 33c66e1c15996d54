-- A failed clone shows here and nowhere else.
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

if (metadata.annotations or {})["cluster.x-k8s.io/paused"]
  or find(status.conditions, "Paused").status == "True" then
  return report("Suspended", "Reconciliation is paused")
end

local vm = find(status.conditions, "VirtualMachineProvisioned")
-- v1alpha1 has failure fields and status.ready instead.
if vm.reason == "VMProvisionFailed" or status.failureReason or status.failureMessage then
  return report("Degraded", "The VM could not be made, and is not tried again", vm.message or status.failureMessage)
end
if vm.status == "True" or status.ready then
  return report("Healthy", "The VM is running")
end
return report("Progressing", "Waiting for the VM", vm.message or vm.reason)
