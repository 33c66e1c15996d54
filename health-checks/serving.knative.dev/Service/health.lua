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
  return report("Progressing", "Waiting for Knative to see the latest spec")
end
local ready = condition("Ready")
if ready.status == "True" then
  return report("Healthy", "Serving", status.url)
end
if ready.status == "False" then
  return report("Degraded", "See the latest Revision and the Route", ready.message or ready.reason)
end
return report("Progressing", "Waiting for the Revision and the Route", ready.message or ready.reason)
