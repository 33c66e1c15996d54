-- Ready is False while the data plane starts or a sink is missing. Both pass, so nothing here is Degraded.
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
  return report("Healthy", "Accepting events", (status.address or {}).url)
end
return report("Progressing", "Waiting for the Channel's data plane", ready.message or ready.reason)
