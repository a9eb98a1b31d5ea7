"""The customer's voice on a server."""

from support import scripted_model

import ticketgym


def test_a_resumed_episode_keeps_its_rewordings_with_no_model(start_server):
    asked = []

    def hesitant(request):
        asked.append(request["messages"][-1]["content"])
        return "Hmm... " + asked[-1]

    with scripted_model(hesitant) as url:
        server = start_server("--customer-model=voice", f"--customer-base-url={url}")
        with ticketgym.Env("chat/medium", base_url=server.url) as env:
            env.reset(seed=1)
            before = env.step({"action_type": "respond", "message": "Could you tell me more about it?"}).observation
            server.kill()
            server.start()
            after = env.step({"action_type": "close"}).observation
    assert before["conversation_history"][-1]["content"] == "Hmm... " + asked[0]
    assert after["conversation_history"] == before["conversation_history"]
    assert len(asked) == 1
