SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.now_ms() RETURNS bigint
    LANGUAGE sql
    AS $$SELECT (extract(epoch FROM clock_timestamp()) * 1000)::BIGINT$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.clock (
    moment bigint NOT NULL,
    beat_at bigint NOT NULL
);
CREATE TABLE public.matches (
    key bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    creator text NOT NULL,
    is_open integer NOT NULL,
    due bigint NOT NULL,
    pool text,
    listing text,
    made_at bigint NOT NULL
);
ALTER TABLE public.matches ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.matches_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.migrations (
    version integer NOT NULL
);
CREATE TABLE public.nodes (
    node integer NOT NULL,
    seen bigint NOT NULL
);
CREATE TABLE public.pages (
    key bigint NOT NULL,
    seq integer NOT NULL,
    page text NOT NULL
);
COPY public.clock (moment, beat_at) FROM stdin;
1798232291307	0
\.
COPY public.matches (key, id, creator, is_open, due, pool, listing, made_at) FROM stdin;
1	5sb4k2gz68zznyq9vw5t70a7		1	1800921600000	\N	\N	1798232292335
2	vs9azgg6ezx8fyt84x6skfxd		0	1800921600000	\N	\N	1798232292336
3	5epq33e6j2ab6n5agfzfde4s		0	1800921600000	\N	\N	1798232292337
4	2q48pmma0zbh13dm71ck63q5		1	1798320960000	\N	\N	1798232292337
\.
COPY public.migrations (version) FROM stdin;
1
\.
COPY public.nodes (node, seen) FROM stdin;
\.
COPY public.pages (key, seq, page) FROM stdin;
1	0	{"id":"5sb4k2gz68zznyq9vw5t70a7","next_id":"6qdhdywzhbhcrdyrcs4e9td2","made_at":1798232290188,"record":{"format":"plyboard-record","version":1,"game":"chess","revision":1,"options":{"variant":"standard","start":518,"draws":"automatic"},"seats":[{"player":"human"},{"player":"human"}],"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"8cd99b67eaa16465fa2b230db5d4755c1a31bf0033ccea07c821e7cdcc210674","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
1	1	{"at":1798232290222,"node":206532287,"facts":[{"kind":"sat","node":206532287,"text":"P0","token":"e87164c3583e71f6eb5d90641fc1e363b2d28c0c41770042b2ecd976f0c6987e","entropy":"e0"}]}
1	2	{"at":1798232290227,"node":206532287,"facts":[{"kind":"sat","seat":1,"node":206532287,"text":"P1","token":"359784ba1b399656e826206171f1db0accb5b657542fc734ae78dfe9210dff33","entropy":"e1"}]}
1	3	{"at":1798232290230,"node":206532287,"facts":[{"kind":"entered","ms":3,"text":"e2e4"}]}
1	4	{"at":1798232290231,"node":206532287,"facts":[{"kind":"entered","seat":1,"ms":1,"text":"e7e5"}]}
1	5	{"at":1798232290234,"node":206532287,"facts":[{"kind":"said","seat":1,"text":"Buena suerte 你好"}]}
2	0	{"id":"vs9azgg6ezx8fyt84x6skfxd","next_id":"9wj63c33ybw02qrb9vkezk4n","made_at":1798232290236,"record":{"format":"plyboard-record","version":1,"game":"tictactoe","revision":1,"options":{"width":3,"height":3,"line":3,"first":0},"seats":[{"player":"human"},{"player":"human"}],"clock":{"start_ms":300000,"increment_ms":3000},"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"29971b211b795d3d6a697bce847ff13bd38db06f0d4d63e4ccdc063f22c8e061","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
2	1	{"at":1798232290246,"node":206532287,"facts":[{"kind":"sat","node":206532287,"text":"P0","token":"85c3ac8b810b0cbe12ed20e79be81f5fada666229a9447d329f3cd9aa96db91d","entropy":"e0"}]}
2	2	{"at":1798232290248,"node":206532287,"facts":[{"kind":"sat","seat":1,"node":206532287,"text":"P1","token":"733fc3c98c61a5ceda1c1c9680a9c3babde0f9fbdc8d326498fb1c49a7cfaaa8","entropy":"e1"}]}
2	3	{"at":1798232290250,"node":206532287,"facts":[{"kind":"entered","ms":2,"text":"a1"}]}
2	4	{"at":1798232290251,"node":206532287,"facts":[{"kind":"entered","seat":1,"ms":1,"text":"b1"}]}
2	5	{"at":1798232290254,"node":206532287,"facts":[{"kind":"entered","ms":3,"text":"a2"}]}
2	6	{"at":1798232290255,"node":206532287,"facts":[{"kind":"entered","seat":1,"ms":1,"text":"b2"}]}
2	7	{"at":1798232290259,"node":206532287,"facts":[{"kind":"entered","ms":4,"text":"a3"}]}
3	0	{"id":"5epq33e6j2ab6n5agfzfde4s","next_id":"akm8dtk61sb2dajyhpexnz1z","made_at":1798232290267,"record":{"format":"plyboard-record","version":1,"game":"ludo","revision":1,"options":{"tokens":2,"entry":"1-or-6","tries":"1","three_sixes":"lose-third","safe":"starts-and-stars","pairs":"allowed","finish":"any","capture_roll":false,"finish_roll":false,"play_on":false,"first":0},"seats":[{"player":"human"},{"player":"bot:2"}],"dice":{"seed":"570ab14a82deb905e54787463301c514208ad9630cf3a2910d007b89c1446122","entropy":"","commitment":"fb7220add73487825bebb597882f59d2cbfb4df58dc652de84789054d0ec4dfa"},"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"970fda4b6800c5612898f8e7adf12601f5a2e9a57fa1eec30edc1a895365a080","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
3	1	{"at":1798232290278,"node":206532287,"facts":[{"kind":"sat","node":206532287,"text":"P0","token":"82a28c2df5fd944cf502aa7d8d92fa7a77eb48f2e23b4a6d688788c3c1ac3a85","entropy":"e0"}]}
3	2	{"at":1798232290279,"node":206532287,"facts":[{"kind":"entered","ms":1,"text":"roll"},{"kind":"entered","seat":-1,"text":"6"}]}
3	3	{"at":1798232290782,"node":206532287,"facts":[{"kind":"entered","ms":503,"text":"resign"}]}
4	0	{"id":"2q48pmma0zbh13dm71ck63q5","next_id":"3dfd0k82qj0jb8qyn8t9jv16","made_at":1798232291288,"record":{"format":"plyboard-record","version":1,"game":"gomoku","revision":1,"options":{"size":15,"rule":"freestyle","opening":"free"},"seats":[{"player":"human"},{"player":"human"}],"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"a937b4dd16910472511e854727ff5520466070ac7b16a6055ccf406d677950e5","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
\.
SELECT pg_catalog.setval('public.matches_key_seq', 4, true);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_id_key UNIQUE (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pages_pkey PRIMARY KEY (key, seq);
CREATE INDEX matches_due ON public.matches USING btree (due);
CREATE INDEX matches_listed ON public.matches USING btree (key) WHERE (listing IS NOT NULL);
CREATE INDEX matches_open ON public.matches USING btree (creator) WHERE (is_open = 1);
CREATE UNIQUE INDEX matches_pool ON public.matches USING btree (pool) WHERE (pool IS NOT NULL);
