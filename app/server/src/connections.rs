//! Accepts connections, and closes those that have gone quiet. Axum's own loop has no such limits.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutStream;

/// How long requests in progress have to finish after an interrupt.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(20);

/// `patience` is how long a connection may take to send a request's head, or to read more of a reply.
pub(super) async fn serve(
    mut listener: TcpListener,
    routes: Router,
    patience: Duration,
    interrupted: impl Future<Output = ()>,
) {
    let (open, mut interrupted) = (GracefulShutdown::new(), pin!(interrupted));
    let routes = TowerToHyperService::new(routes.with_state::<()>(()));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut interrupted => break,
        };
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(patience));
        let routes = routes.clone();
        let answer = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        tokio::spawn(open.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), answer)));
    }
    drop(listener);
    tracing::info!("finishing the requests in progress");
    if tokio::time::timeout(SHUTDOWN_GRACE, open.shutdown()).await.is_err() {
        tracing::warn!("some requests did not finish");
    }
}
