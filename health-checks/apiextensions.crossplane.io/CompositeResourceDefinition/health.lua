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

local established = condition("Established")
if (established.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for Crossplane to see the latest spec")
end
if established.status ~= "True" then
  return report("Progressing", "Waiting for the composite's CRD; if this lasts, see this object's events")
end
if (obj.spec or {}).claimNames and condition("Offered").status ~= "True" then
  return report("Progressing", "Waiting for the claim's CRD; if this lasts, see this object's events")
end
return report("Healthy", "Its kinds are served")
