-- Both conditions are False during a normal install, and Crossplane never gives up, so nothing here is Degraded.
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

local installed, healthy = condition("Installed"), condition("Healthy")
if (installed.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for Crossplane to see the latest spec")
end
if installed.reason == "InactivePackageRevision" and (obj.spec or {}).revisionActivationPolicy == "Manual" then
  return report("Suspended", "Activate the revision", status.currentRevision)
end
if installed.status ~= "True" then
  return report("Progressing", "Waiting for Crossplane to fetch the package", installed.message)
end
if healthy.status ~= "True" then
  return report("Progressing", "Waiting for the package's revision to turn healthy", healthy.message)
end
return report("Healthy", "Installed", status.currentRevision)
