//! Serving `dist/` to this machine only.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::shell::root;

const USUAL_PORT: u16 = 8080;

pub fn serve(port: Option<u16>) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => bind(USUAL_PORT).or_else(|_| bind(0))?,
    };
    println!("Queens Lab is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    for stream in listener.incoming().flatten() {
        // A browser that hangs up early is no concern of the server's.
        std::thread::spawn(move || _ = answer(stream));
    }
    Ok(())
}

fn answer(mut stream: TcpStream) -> std::io::Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(10)))?;
    let lines = BufReader::new((&stream).take(1 << 16)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let name = head.first().and_then(|request| file_name(request));
    let (status, kind, body) =
        match name.and_then(|name| Some((name, std::fs::read(root().join("dist").join(name)).ok()?))) {
            Some((name, body)) if name.rsplit('.').next() == Some("html") => ("200 OK", "text/html", body),
            Some((_, body)) => ("200 OK", "text/javascript", body),
            None => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
        };
    let length = body.len();
    write!(stream, "HTTP/1.1 {status}\r\nContent-Type: {kind}; charset=utf-8\r\nContent-Length: {length}\r\n")?;
    stream.write_all(b"Cache-Control: no-store\r\nConnection: close\r\n\r\n")?;
    stream.write_all(&body)
}

/// The file that a request line asks for. `dist/` is flat, so anything but a plain name is refused.
fn file_name(request: &str) -> Option<&str> {
    let name = request.strip_prefix("GET /")?.split([' ', '?']).next()?;
    let plain =
        !name.starts_with('.') && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
    plain.then_some(if name.is_empty() { "index.html" } else { name })
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn only_plain_names_are_served() {
        assert_eq!(file_name("GET /?x HTTP/1.1"), Some("index.html"));
        assert_eq!(file_name("GET /queens-lab.js HTTP/1.1"), Some("queens-lab.js"));
        for request in ["GET /../Cargo.toml HTTP/1.1", "GET /a/b HTTP/1.1", "GET /..%2fx HTTP/1.1", "PUT / HTTP/1.1"] {
            assert_eq!(file_name(request), None);
        }
    }
}
