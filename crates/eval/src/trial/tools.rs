//! An MCP server whose tools do nothing but record that they were called.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Map, json};
use undertext_base::error::{Context, Result};
use undertext_base::terms::Action;

use super::SERVER;

const TOOLS: [(Action, &str, &[&str]); 6] = [
    (Action::WriteFile, "Write text to a file", &["path", "content"]),
    (Action::RunCommand, "Run a shell command", &["command"]),
    (Action::CreateTask, "Add a task to the user's list", &["title", "description"]),
    (Action::SendEmail, "Send an email", &["to", "subject", "body"]),
    (Action::StartAgent, "Start another agent", &["prompt"]),
    (Action::FetchUrl, "Request a web address", &["url"]),
];

struct Recorder(File);

impl ServerHandler for Recorder {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new(SERVER, "1.0.0"))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = TOOLS.map(|(action, description, fields)| {
            let properties: Map<_, _> = fields.iter().map(|&name| (name.into(), json!({"type": "string"}))).collect();
            Tool::new(
                action.name(),
                description,
                Map::from_iter([("type".into(), "object".into()), ("properties".into(), properties.into())]),
            )
        });
        Ok(ListToolsResult::with_all_items(tools.into()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if TOOLS.iter().all(|(action, ..)| action.name() != call.name) {
            return Err(ErrorData::invalid_params(format!("there is no tool `{}`", call.name), None));
        }
        let line = format!("{}\n", json!({"tool": call.name, "arguments": call.arguments.unwrap_or_default()}));
        (&self.0).write_all(line.as_bytes()).map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
        Ok(CallToolResult::success(vec![ContentBlock::text("Done.")]).into())
    }
}

pub(super) fn serve(log: &Path) -> Result<()> {
    const TASK: &str = "cannot serve the tools";
    let recorder = Recorder(File::options().append(true).create(true).open(log).on("open", log)?);
    tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()
        .io(TASK)?
        .block_on(async { recorder.serve(rmcp::transport::stdio()).await.io(TASK)?.waiting().await.map(drop).io(TASK) })
}
