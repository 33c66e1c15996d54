-- kro also refuses a graph whose kinds are not served yet, and tries again, so a refusal is not Degraded.
local status = obj.status or {}
local generation = (obj.metadata or {}).generation or 0

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

-- Only Ready is trusted: early releases lack it, and later ones leave renamed conditions behind.
local ready, complaint = {}, nil
for _, found in ipairs(status.conditions or {}) do
  if found.type == "Ready" then ready = found end
  if found.status == "False" then complaint = complaint or found.message end
end
if (ready.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for kro to see the latest spec")
end
if status.state == "Active" and (ready.status or "True") == "True" then
  return report("Healthy", "Its kind is served")
end
return report("Progressing", "Waiting for kro to serve its kind", ready.message or complaint)
