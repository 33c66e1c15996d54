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

local serving = condition("Serving")
if serving.reason == "UserSpecifiedUnavailable" and (serving.observedGeneration or generation) >= generation then
  return report("Healthy", "Switched off by spec.availabilityMode")
end

-- Progressing stays True at rest, with the reason Succeeded. False means that OLM has given up.
local progress = condition("Progressing")
if (progress.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for OLM to see the latest spec")
end
if progress.status == "False" then
  return report("Degraded", "OLM has stopped trying", progress.message or progress.reason)
end
if progress.reason == "Succeeded" and condition("Serving").status == "True" then
  return report("Healthy", "The catalog is serving")
end
return report("Progressing", "Waiting for OLM to unpack the catalog", progress.message)
