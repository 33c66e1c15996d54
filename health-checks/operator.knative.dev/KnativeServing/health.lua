-- An install fails until its own webhook is up, and is retried. Only a refused upgrade is final.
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

if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Knative operator to see the latest spec")
end
local ready = condition("Ready")
if ready.status == "True" then
  return report("Healthy", "Installed", status.version)
end
local migration = condition("VersionMigrationEligible")
if migration.status == "False" then
  return report("Degraded", "Check spec.version", migration.message)
end
return report("Progressing", "Waiting for the deployments in this namespace", ready.message or ready.reason)
