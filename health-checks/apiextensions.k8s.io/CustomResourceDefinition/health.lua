-- A new CRD is not established for a moment. That must hold a wave, and not fail the sync.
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

local names = condition("NamesAccepted")
if names.status == "False" then
  return report("Degraded", "spec.names clashes with another CRD", names.message)
end
if condition("Established").status == "True" then
  return report("Healthy", "The API server serves this kind")
end
return report("Progressing", "Waiting for the API server to establish this kind")
