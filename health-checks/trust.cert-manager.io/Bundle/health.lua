-- A source is often written a moment later, by a Certificate, so only a refused target is Degraded.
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

local synced = condition("Synced")
if (synced.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for trust-manager to see the latest spec")
end
if synced.status == "True" then
  return report("Healthy", "Every namespace has the bundle")
end
if synced.reason == "SecretTargetsDisabled" then
  return report("Degraded", "Switch on Secret targets in trust-manager, or remove spec.target.secret")
end
return report("Progressing", "Waiting for trust-manager to write the bundle", synced.message)
