-- The operator retries from the Error phase too, so nothing here is Degraded.
local status = obj.status or {}

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

if status.phase == "Running" then
  return report("Healthy", "Every component is available", status.currentVersion)
end
if status.phase == "Paused" then
  return report("Suspended", "Paused by an annotation")
end
return report("Progressing", "Waiting for the hub; see status.components", status.phase)
