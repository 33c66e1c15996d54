-- OLM writes a condition only when something is wrong.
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

if condition("MultipleOperatorGroup").status == "True" then
  return report("Degraded", "This namespace has another OperatorGroup; keep only one")
end
if condition("OperatorGroupServiceAccount").status == "True" then
  return report("Progressing", "Waiting for the ServiceAccount", (obj.spec or {}).serviceAccountName)
end
return report("Healthy", "OLM reports no problem")
