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
  return report("Progressing", "Waiting for cert-manager to see the latest spec")
end
if ready.status == "True" then
  return report("Healthy", "Ready to sign")
end
-- A CA's Secret is often written a moment later, by a Certificate.
if ready.status == "False" and ready.reason ~= "ErrGetKeyPair" then
  return report("Degraded", "cert-manager cannot set up the issuer", ready.message or ready.reason)
end
return report("Progressing", "Waiting for cert-manager to set up the issuer", ready.message)
