-- A component that is not ready is retried, often until another operator arrives, so nothing here is Degraded.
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

-- The phase comes first: newer operators record the generation only once all is ready.
if status.phase ~= "Ready" then
  return report("Progressing", "Waiting for its components", condition("Ready").message or status.phase)
end
if (status.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for the operator to see the latest spec")
end
return report("Healthy", "Every managed component is ready")
