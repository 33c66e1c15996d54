local status = obj.status or {}

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

-- OLM leaves the Failed phase by itself once these causes clear.
local passing = { ComponentUnhealthy = true, NoOperatorGroup = true, NoTargetNamespaces = true }

if status.phase == "Succeeded" then
  return report("Healthy", "The operator is running")
end
if status.phase == "Failed" and not passing[status.reason or ""] then
  return report("Degraded", "OLM could not install the operator", status.message or status.reason)
end
return report("Progressing", "Waiting for OLM to start the operator", status.message or status.phase)
