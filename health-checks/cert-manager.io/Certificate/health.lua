-- Ready is False from before issuing begins until it ends, so only the Issuing condition can tell a failure.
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

local ready, issuing = condition("Ready"), condition("Issuing")
if (ready.observedGeneration or generation) < generation then
  return report("Progressing", "Waiting for cert-manager to see the latest spec")
end
if ready.status == "True" then
  return report("Healthy", "The certificate is valid")
end
if issuing.status == "False" and (issuing.observedGeneration or generation) >= generation then
  return report("Degraded", "Issuing failed; see the CertificateRequest", issuing.message)
end
return report("Progressing", "Waiting for the issuer", issuing.message or ready.message)
