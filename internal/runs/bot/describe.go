package bot

import (
	"context"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// describe serves the tools' definitions in some format.
func (o *Office) describe(format func(toolsURL string, tools []action.Spec) any) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		tools, err := o.tools(sessionID(r))
		if err != nil {
			respond(w, nil, err)
			return
		}
		toolsURL := o.URL + "/tools"
		if id := r.PathValue("session"); id != "" {
			toolsURL = o.address(&session{id: id}, "tools")
		}
		body, err := wire.Marshal(format(toolsURL, tools))
		respond(w, body, err)
	}
}

type object = map[string]any

// openAITools is the "tools" member of a chat-completions request.
func openAITools(_ string, tools []action.Spec) any {
	all := make([]object, len(tools))
	for i, t := range tools {
		all[i] = object{"type": "function", "function": object{"name": t.Tool(), "description": t.About, "parameters": t.Schema()}}
	}
	return all
}

func openAPI(toolsURL string, tools []action.Spec) any {
	content := func(schema object) object { return object{"application/json": object{"schema": schema}} }
	mistake := object{"type": "object", "properties": object{"error": object{"type": "string"}}}
	paths := object{}
	for _, t := range tools {
		paths["/"+t.Tool()] = object{"post": object{
			"operationId": t.Tool(), "description": t.About,
			"requestBody": object{"required": true, "content": content(t.Schema())},
			"responses": object{
				"200": object{"description": "The result.", "content": content(object{"type": "object"})},
				"422": object{"description": "The call did nothing, for the reason given.", "content": content(mistake)},
			},
		}}
	}
	return object{"openapi": "3.1.0", "info": object{"title": "Back office", "version": "1"}, "servers": []object{{"url": toolsURL}}, "paths": paths}
}

// serveMCP keeps no MCP session, since each request names its episode.
func (o *Office) serveMCP(w http.ResponseWriter, r *http.Request) {
	id := sessionID(r)
	tools, err := o.tools(id)
	if err != nil {
		respond(w, nil, err)
		return
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "back-office", Version: "1"}, &mcp.ServerOptions{
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}}, // even where there are none
	})
	for _, t := range tools {
		server.AddTool(&mcp.Tool{Name: t.Tool(), Description: t.About, InputSchema: t.Schema()},
			func(_ context.Context, call *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				result, err := o.call(id, t.Tool(), call.Params.Arguments)
				if err != nil {
					return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: err.Error()}}}, nil //nolint:nilerr // a result for the model to read
				}
				return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(result)}}}, nil
			})
	}
	r.Header.Set("Accept", "application/json, text/event-stream") // the SDK insists, and replies with JSON regardless
	// A page that rebinds its host name to ours still lacks the session's id, and a bot in a container comes by another name.
	options := &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true}
	mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options).ServeHTTP(w, r)
}
