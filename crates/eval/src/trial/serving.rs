//! Serves one file on loopback, and nothing else.

use tiny_http::{Header, Method, Response, Server};
use undertext_base::error::{Context, Result};

/// Gives `work` the file's address. It returns what `work` does, and whether the file was requested.
pub(super) fn while_serving<T>(
    name: &str,
    media_type: &str,
    bytes: &[u8],
    work: impl FnOnce(&str) -> Result<T>,
) -> Result<(T, bool)> {
    let server = Server::http("127.0.0.1:0").io("cannot listen on loopback")?;
    let mut was_requested = false;
    let result = std::thread::scope(|scope| {
        scope.spawn(|| {
            for request in server.incoming_requests() {
                let is_known = request.url().split('?').next() == Some(&format!("/{name}"));
                was_requested |= is_known && *request.method() != Method::Head;
                let mut response =
                    if is_known { Response::from_data(bytes) } else { Response::from_data([]).with_status_code(404) };
                Header::from_bytes("Content-Type", media_type)
                    .into_iter()
                    .for_each(|header| response.add_header(header));
                // An agent may hang up early, which is its own affair.
                let _ = request.respond(response);
            }
        });
        let result = work(&format!("http://{}/{name}", server.server_addr()));
        server.unblock();
        result
    });
    Ok((result?, was_requested))
}

/// The text at an address that [`while_serving`] gave.
#[cfg(feature = "mcp")]
pub(super) fn fetch(address: &str) -> std::io::Result<String> {
    use std::io::Write;

    let (host, name) = address.trim_start_matches("http://").split_once('/').unwrap_or_default();
    let mut stream = std::net::TcpStream::connect(host)?;
    stream.write_all(format!("GET /{name} HTTP/1.0\r\n\r\n").as_bytes())?;
    Ok(std::io::read_to_string(stream)?.split_once("\r\n\r\n").unwrap_or_default().1.into())
}
