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

local ready = condition("Ready")
if (ready.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the Flux operator to see the latest spec")
end
if condition("Stalled").status == "True" then
  return report("Degraded", "The Flux operator has stopped trying", ready.message)
end
if ready.status == "True" then
  return report("Healthy", "The Flux controllers are ready")
end
return report("Progressing", "Waiting for the Flux controllers", ready.message)
