-- The operator is Degraded until cert-manager arrives, and then recovers, so that only holds the wave.
local status = obj.status or {}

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

if condition("Available").status == "True" then
  return report("Healthy", "Kueue is available")
end
return report("Progressing", "Waiting for Kueue's controller", condition("Degraded").message)
