-- The counts decide: the phase is Running as soon as the machines exist, ready or not.
local metadata = obj.metadata or {}
local status = obj.status or {}
local spec = obj.spec or {}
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

if spec.paused or (metadata.annotations or {})["cluster.x-k8s.io/paused"]
  or find(conditions, "Paused").status == "True" then
  return report("Suspended", "Reconciliation is paused")
end
if status.observedGeneration and status.observedGeneration < (metadata.generation or 0) then
  return report("Progressing", "Waiting for the controller to see the latest spec")
end
if status.phase == "Failed" then
  return report("Degraded", "A machine set has failed")
end

local wanted = spec.replicas or 1
local available = status.availableReplicas or 0
local upToDate = status.upToDateReplicas or status.updatedReplicas or 0
local counts = available .. " of " .. wanted .. " machines are available"
local settled = (status.replicas or 0) == wanted and upToDate == wanted and available == wanted
local rollingOut = find(conditions, "RollingOut")
-- v1alpha3 has no conditions.
local isAvailable = find(status.conditions, "Available").status == "True"
  or (obj.apiVersion == "cluster.x-k8s.io/v1alpha3" and status.phase == "Running")
if settled and isAvailable and rollingOut.status ~= "True" then
  return report("Healthy", counts)
end

local detail
for _, name in ipairs({ "RollingOut", "ScalingUp", "MachinesReady" }) do
  local message = find(conditions, name).message
  if message and message ~= "" then detail = message end
end
return report("Progressing", counts .. ", and " .. upToDate .. " are up to date", detail)
