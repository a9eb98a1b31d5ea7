package server

import "strings"

func ref(name string) object { return object{"$ref": "#/components/schemas/" + name} }

func jsonContent(schema string) object {
	return object{"application/json": object{"schema": ref(schema)}}
}

func objectOf(properties object, required ...string) object {
	return object{"type": "object", "properties": properties, "required": append([]string{}, required...)}
}

func typed(names ...string) object { return object{"type": names} }

// replySchemas names the schema of each route's reply, where it says more than "JSON".
var replySchemas = map[string]string{"/reset": "outcome", "/step": "outcome", "/state": "state"}

func (m *mount) openAPI() (any, error) {
	p, err := m.preset()
	if err != nil {
		return nil, err
	}
	schemas, err := p.schemas()
	if err != nil {
		return nil, err
	}
	schemas["object"] = typed("object")
	schemas["step"] = object{"anyOf": []object{
		objectOf(object{"action": ref("action"), "session_id": typed("string", "null"), "request_id": typed("string", "null"), "timeout_s": typed("number", "null")}, "action"),
		ref("action"),
	}}
	schemas["outcome"] = objectOf(object{
		"observation": ref("observation"), "reward": typed("number", "object", "null"), "done": typed("boolean"),
		"metadata": typed("object"), "info": typed("object"), "session_id": typed("string", "null"),
	}, "observation", "reward", "done", "session_id")
	schemas["task_query"] = objectOf(object{
		"split": typed("string"), "task": typed("string"), "pack": typed("string"), "index": typed("integer"),
		"start": typed("integer", "null"), "stop": typed("integer", "null"),
	})
	schemas["error"] = objectOf(object{"detail": typed("string", "array")}, "detail")

	paths := map[string]object{}
	for _, r := range m.routes() {
		if paths[r.path] == nil {
			paths[r.path] = object{}
		}
		paths[r.path][strings.ToLower(r.method)] = r.operation()
	}
	document := object{
		"openapi": "3.1.0",
		// The version of OpenEnv's HTTP standard, which its validator reads here.
		"info":    object{"title": product, "description": m.description(), "version": "1.0.0"},
		"servers": []object{{"url": "/" + m.name}},
		"paths":   paths,
	}
	components := object{"schemas": schemas}
	if m.Token != "" {
		components["securitySchemes"] = object{"token": object{"type": "http", "scheme": "bearer"}}
		document["security"] = []object{{"token": []string{}}}
	}
	document["components"] = components
	return document, nil
}

func (r route) operation() object {
	success := object{"description": "Success"}
	if schema := replySchemas[r.path]; schema != "" {
		success["content"] = jsonContent(schema)
	}
	operation := object{
		"summary":   r.summary,
		"responses": object{"200": success, "default": object{"description": "Failure", "content": jsonContent("error")}},
	}
	if r.body != "" {
		operation["requestBody"] = object{"content": jsonContent(r.body)}
	}
	switch r.path {
	case "/reset", "/step", "/state", "/grade", "/ws":
		operation["parameters"] = []object{{"name": "session_id", "in": "query", "schema": typed("string")}}
	}
	return operation
}
