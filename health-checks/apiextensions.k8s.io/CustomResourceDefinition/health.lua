-- A new CRD is not established for a moment. That must hold a wave, and not fail the sync.
local conditions = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  conditions[condition.type or ""] = condition
end

local names = conditions.NamesAccepted or {}
if names.status == "False" then
  return { status = "Degraded", message = "Its names clash with another CRD: " .. (names.message or "see spec.names") }
end
if (conditions.Established or {}).status == "True" then
  return { status = "Healthy", message = "The API server serves this kind" }
end
return { status = "Progressing", message = "Waiting for the API server to establish this kind" }
