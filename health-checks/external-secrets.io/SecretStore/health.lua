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

local ready = condition("Ready")
if ready.status == "True" then
  return report("Healthy", "The store is usable")
end
-- ValidationFailed means that the provider did not answer, and the operator asks again.
if ready.status == "False" and ready.reason ~= "ValidationFailed" then
  return report("Degraded", "Check spec.provider and its credentials", ready.message)
end
return report("Progressing", "Waiting for the operator to reach the provider", ready.message)
