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

-- Only a change of the spec ends these. Every other failure is retried.
local final = {
  FetchConfigValidationError = true,
  IncorrectCoreProviderNameReason = true,
  IncorrectVersionFormat = true,
  UnsupportedProviderDowngradeReason = true,
}

local preflight = condition("PreflightCheckPassed")
if preflight.status == "False" and final[preflight.reason or ""] then
  return report("Degraded", "The operator refuses the spec", preflight.message)
end
if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Cluster API operator to see the latest spec")
end
if condition("Ready").status == "True" then
  return report("Healthy", "Installed", status.installedVersion)
end
return report("Progressing", "Waiting for the provider", preflight.message or condition("ProviderInstalled").message)
