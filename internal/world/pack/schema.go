package pack

import "reflect"

type object = map[string]any

// Schema is the JSON Schema of one file of a pack.
func Schema() map[string]any {
	s := schemaOf(reflect.TypeFor[document]())
	s["$schema"], s["title"] = "https://json-schema.org/draft/2020-12/schema", "ticketgym pack, formats 1 and 2"
	return s
}

func schemaOf(t reflect.Type) object {
	switch t {
	case reflect.TypeFor[scalar]():
		return object{"type": []string{"string", "number", "boolean"}}
	case reflect.TypeFor[whole]():
		return object{"type": "integer", "minimum": 0}
	case reflect.TypeFor[flag]():
		return object{"type": "boolean"}
	case reflect.TypeFor[drawn]():
		return object{"anyOf": []object{schemaOf(reflect.TypeFor[scalar]()), schemaOf(reflect.TypeFor[[]scalar]())}}
	case reflect.TypeFor[drawSource]():
		record := schemaOf(reflect.TypeFor[mapping[drawn]]())
		return object{"anyOf": []object{schemaOf(reflect.TypeFor[drawn]()), record}}
	}
	if isMapping(t) {
		return object{"type": "object", "additionalProperties": schemaOf(t.Elem().Field(1).Type)}
	}
	if t.Kind() == reflect.Slice {
		return object{"type": "array", "items": schemaOf(t.Elem())}
	}
	properties, required := object{}, []string{}
	for _, k := range keysOf(t) {
		property := schemaOf(k.typ)
		property["description"], properties[k.name] = k.about, property
		if k.required {
			required = append(required, k.name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}
