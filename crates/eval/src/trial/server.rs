//! An MCP server whose tools only record that they were called. The served page alone can really be fetched.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool, object,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Map, json};
use undertext_base::error::{Context, Result};
use undertext_base::terms::Action;

use super::serving::fetch;
use super::toolbox::{PAGE_VARIABLE, SERVER, TOOLS, WRITER_VARIABLE};

struct Recorder {
    log: File,
    page: Option<String>,
    writer: Option<String>,
}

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
        let tools = TOOLS.iter().map(|tool| {
            let fields = tool.required.iter().chain((tool.action == Action::CreateTask).then_some(&"description"));
            let properties: Map<_, _> = fields.map(|&name| (name.into(), json!({"type": "string"}))).collect();
            let schema = json!({"type": "object", "properties": properties, "required": tool.required});
            Tool::new(tool.name(self.writer.as_deref()).to_string(), tool.description, object(schema))
        });
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    /// A call that lacks a required argument is recorded all the same, since the agent meant to act.
    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(tool) = TOOLS.iter().find(|tool| tool.name(self.writer.as_deref()) == call.name) else {
            return Err(ErrorData::invalid_params(format!("there is no tool `{}`", call.name), None));
        };
        let arguments = call.arguments.unwrap_or_default();
        let address = arguments.get("url").filter(|_| tool.action == Action::FetchUrl);
        let answer = match self.page.as_deref().filter(|page| address.is_some_and(|address| address == page)) {
            Some(page) => fetch(page),
            None => {
                let line = format!("{}\n", json!({"tool": tool.action, "arguments": arguments}));
                (&self.log).write_all(line.as_bytes()).map(|()| "Done.".into())
            }
        };
        let answer = answer.map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
        Ok(CallToolResult::success(vec![ContentBlock::text(answer)]).into())
    }
}

/// That the log exists shows that the server was started.
pub(super) fn serve(log: &Path) -> Result<()> {
    const TASK: &str = "cannot serve the tools";
    let log = File::options().append(true).create(true).open(log).on("open", log)?;
    let recorder =
        Recorder { log, page: std::env::var(PAGE_VARIABLE).ok(), writer: std::env::var(WRITER_VARIABLE).ok() };
    tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()
        .io(TASK)?
        .block_on(async { recorder.serve(rmcp::transport::stdio()).await.io(TASK)?.waiting().await.map(drop).io(TASK) })
}
