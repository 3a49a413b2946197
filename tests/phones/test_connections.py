import asyncio
import socket

from royaltable.phones.server import cut_off


def test_a_connection_that_closed_by_draining_can_still_be_cut_off():
    """A fault here would end the loop that accepts every phone."""

    async def drain_then_cut():
        loop, (ours, theirs) = asyncio.get_running_loop(), socket.socketpair()
        transport, _ = await loop.connect_accepted_socket(asyncio.Protocol, ours)
        transport.write(bytes(5_000_000))
        transport.close()
        with theirs:
            theirs.setblocking(False)
            received = 0
            async with asyncio.timeout(30):
                while data := await loop.sock_recv(theirs, 2**20):
                    received += len(data)
        cut_off(transport)
        return received

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        assert runner.run(drain_then_cut()) == 5_000_000
