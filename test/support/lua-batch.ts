export const WIDGET = {
  apiVersion: 'example.com/v1',
  kind: 'Widget',
  metadata: { name: 'w' },
  spec: { replicas: 3, ratio: 0.25, bytes: 5e9, name: 'Łódź', on: false, absent: null, list: [1, null, 3] },
};

const SEPARATOR = '\n~~~\n';

/** One script that runs every body, or only compiles it, and reports what each returned or raised. */
export function batchOf(bodies: string[], { run = true } = {}) {
  const script = `
    function note(...)
      for i = 1, select("#", ...) do
        local value = select(i, ...)
        local kind = type(value)
        if kind == "string" then notes = notes .. "'" .. value .. "' "
        elseif kind == "number" or kind == "boolean" then notes = notes .. tostring(value) .. " "
        else notes = notes .. kind .. " " end
      end
    end
    local function finish(ok, ...)
      if not ok then notes = notes .. "raises " end
      note(...)
    end
    local reports = {}
    for index, body in ipairs(obj.bodies) do
      local chunk = loadstring(body)
      notes = ""
      if not chunk then notes = "does not compile" elseif ${run} then finish(pcall(chunk)) end
      reports[index] = notes
    end
    return { status = "Healthy", message = table.concat(reports, ${JSON.stringify(SEPARATOR)}) }`;
  // Addresses are the one thing that no two runs share.
  const reportsOf = ({ message }) =>
    message
      .replace(/0x[\da-f]{9,}/g, '0x')
      .split(SEPARATOR)
      .map((report) => report.trim());
  return { script, object: { ...WIDGET, bodies }, reportsOf };
}

/** An answer of the sandbox or of Argo CD, in the form that the two share. */
export function verdictOf({ error, status, message }) {
  return error ? 'error' : { status, message };
}
